#include "ui/files/built_in.h"

#include "core/io/studies/built_in_lists.h"
#include "ui/files/files.h"

namespace grundyscope {

const std::vector<Preset>& builtInPresets()
{
    static const std::vector<Preset> presets = parsePresets(builtInText("presets.json"));
    return presets;
}

const std::vector<KnownRule>& builtInKnownRules()
{
    static const std::vector<KnownRule> rules = parseKnownSequences(builtInText("known_sequences.csv"));
    return rules;
}

} // namespace grundyscope
