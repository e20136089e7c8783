#pragma once

#include "core/base/memory.h"
