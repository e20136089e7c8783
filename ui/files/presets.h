#pragma once

#include "ui/files/built_in.h"
