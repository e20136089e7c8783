#include "app/script/script_host.h"

namespace grundyscope {

std::optional<int> runAsScriptHost(int, char**)
{
    return std::nullopt;
}

} // namespace grundyscope
