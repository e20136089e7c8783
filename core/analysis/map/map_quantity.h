#pragma once

#include "core/analysis/map/map_plan.h"
