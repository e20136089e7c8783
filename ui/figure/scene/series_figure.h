#pragma once

#include "ui/figure/scene/figure_spec.h"
