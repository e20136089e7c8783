#include "core/io/json/json_text.h"

namespace grundyscope {
namespace {

std::string memberText(const JsonMembers::value_type& member)
{
    return jsonOf(member.first) + ": " + member.second;
}

} // namespace

std::string jsonOf(const JsonValue& value)
{
    return value.dump(-1, ' ', false, JsonValue::error_handler_t::replace);
}

std::string jsonInLine(const JsonMembers& members)
{
    return jsonList(members, memberText, "{}");
}

std::string jsonInLines(const JsonMembers& members)
{
    return jsonBlock("{}", members, memberText);
}

} // namespace grundyscope
