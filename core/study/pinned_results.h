#pragma once

#include "core/study/results.h"
