#pragma once

#include "core/games/family.h"
#include "core/io/json/json_field.h"
#include "core/study/study.h"

// The keys of a study in the newest format. Each function throws InputError, naming the key at fault.

namespace grundyscope {

/// Without its unknown keys.
Study studyIn(const JsonField& root);

/// The one that a rule's `kind` names; with none, the one that its keys fit.
const Family& familyIn(const JsonField& rule);

/// The "map" of a study's view, or of a preset.
MapSettings mapSettingsIn(const JsonField& json);

} // namespace grundyscope
