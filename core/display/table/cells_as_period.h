#pragma once

#include "core/display/table/cell_changes.h"
