#pragma once

#include "core/io/graphs/graph_reader.h"
