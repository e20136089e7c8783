#pragma once

#include "ui/figure/export/figure_export.h"
