#include "ui/files/presets.h"

#include "core/io/studies/preset_json.h"
#include "ui/files/files.h"

namespace grundyscope {

const std::vector<Preset>& builtInPresets()
{
    static const std::vector<Preset> presets = parsePresets(builtInText("presets.json"));
    return presets;
}

} // namespace grundyscope
