#pragma once

#include "ui/files/files.h"
