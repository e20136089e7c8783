#pragma once

#include "core/io/json/json_field.h"
#include "core/io/json/json_text.h"
#include "core/study/map_settings.h"

namespace grundyscope {

/// The "map" of a study's view, or of a preset. Throws InputError, naming the key at fault.
MapSettings mapSettingsIn(const JsonField& field);

JsonMembers mapSettingsJson(const MapSettings& map);

} // namespace grundyscope
