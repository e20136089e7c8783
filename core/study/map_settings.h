#pragma once

#include "core/study/study.h"
