#pragma once

#include "core/analysis/sweep/sweep.h"
