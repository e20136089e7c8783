#pragma once

#include "core/display/view/view_range.h"
