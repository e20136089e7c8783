#include "ui/files/known_sequences.h"

#include "core/io/sequences/known_sequence_csv.h"
#include "ui/files/files.h"

namespace grundyscope {

const std::vector<KnownRule>& builtInKnownRules()
{
    static const std::vector<KnownRule> rules = parseKnownSequences(builtInText("known_sequences.csv"));
    return rules;
}

} // namespace grundyscope
