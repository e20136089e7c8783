#include "app/cli/command.h"

#include <stdexcept>

namespace grundyscope {

Command analyzeCommand()
{
    return {
        "analyze", "Not built yet", {}, false, {}, [](const Arguments&) { throw std::runtime_error("not built yet"); }};
}

} // namespace grundyscope
