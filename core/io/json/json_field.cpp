#include "core/io/json/json_field.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/memory.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace grundyscope {
namespace {

/// A first pass over JSON, which builds nothing, for what the library's own parser lets through.
class JsonSurvey final : public nlohmann::json::json_sax_t {
public:
    explicit JsonSurvey(std::string_view text) : text_(text) {}

    /// About what the tree of values will take.
    std::size_t bytes() const { return values_ * 48; }

    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(number_integer_t) override { return count(); }
    bool number_unsigned(number_unsigned_t) override { return count(); }
    bool number_float(number_float_t, const string_t&) override { return count(); }
    bool string(string_t&) override { return count(); }
    bool binary(binary_t&) override { return count(); }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        if (!openKeys_.back().insert(name).second)
            throw InputError(fmt::format("the key {} stands twice in one object", quote(name)));
        return count();
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception&) override
    {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const std::size_t lineStart = before.rfind('\n') + 1;
        const Place place{.line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
                          .column = characterCount(before.substr(lineStart)) + 1};
        if (position > text_.size()) throw InputError("the JSON ends too soon: the file is cut short", place);

        const std::string_view line = text_.substr(lineStart, text_.find('\n', lineStart) - lineStart);
        throw InputError("this is not valid JSON: " + quote(trimmedStart(line, " \t")), place);
    }

private:
    bool count() { return ++values_ > 0; }

    bool open()
    {
        if (std::ssize(openKeys_) == limits::nesting)
            throw InputError(fmt::format("the nesting is deeper than the limit of {}", limits::nesting));
        openKeys_.emplace_back();
        return count();
    }

    bool close()
    {
        openKeys_.pop_back();
        return true;
    }

    std::string_view text_;
    std::vector<std::set<std::string>> openKeys_;
    std::size_t values_ = 0;
};

} // namespace

nlohmann::json parseCheckedJson(std::string_view text)
{
    constexpr bool ignoresComments = true;
    JsonSurvey survey(text);
    nlohmann::json::sax_parse(text, &survey, nlohmann::json::input_format_t::json, true, ignoresComments);
    requireMemory(survey.bytes(), "the file's contents");
    return nlohmann::json::parse(text, nullptr, true, ignoresComments);
}

std::string keyAsSpelt(const nlohmann::json& object, std::string_view key)
{
    if (object.contains(key)) return std::string(key);
    for (auto member = object.begin(); member != object.end(); ++member)
        if (lowerCase(member.key()) == lowerCase(key)) return member.key();
    return std::string(key);
}

JsonField::operator bool() const
{
    return value_ != nullptr && !value_->is_null();
}

bool JsonField::isObject() const
{
    return *this && value_->is_object();
}

JsonField JsonField::operator[](std::string_view key) const
{
    if (*this && !isObject()) expected("an object, in { }");
    const nlohmann::json* member = memberOf(value_, key);
    if (log_ != nullptr) {
        AskedObject& asked = (*log_)[lowerCase(path())];
        asked.json = *this ? value_ : nullptr;
        asked.members.emplace(key, member);
    }
    return {member, this, key, 0};
}

std::vector<std::string_view> JsonField::keys() const
{
    std::vector<std::string_view> names;
    if (!*this) return names;
    if (!isObject()) expected("an object, in { }");
    for (auto member = value_->begin(); member != value_->end(); ++member) names.emplace_back(member.key());
    return names;
}

std::size_t JsonField::size(std::size_t most) const
{
    if (!*this) return 0;
    if (!value_->is_array()) expected("a list, in [ ]");
    if (value_->size() > most)
        fail(fmt::format("has {}, and the limit is {}", counted(std::ssize(*value_), "element"),
                         withCommas(static_cast<std::int64_t>(most))));
    return value_->size();
}

JsonField JsonField::at(std::size_t index) const
{
    return {&value_->at(index), this, {}, index};
}

void JsonField::requirePair(std::string_view shape) const
{
    if (!*this || !value_->is_array() || value_->size() != 2) fail(fmt::format("must be a pair {}", shape));
}

std::int64_t JsonField::whole(std::int64_t least, std::int64_t most) const
{
    if (!*this || !(value_->is_number() || value_->is_string())) expected("a whole number");
    if (value_->is_string()) return parseWholeNumber(text(), path(), least, most);

    constexpr double exactDoubles = 0x1p53;
    if (value_->is_number_integer() && std::abs(value_->get<double>()) < exactDoubles) {
        const auto number = value_->get<std::int64_t>();
        if (least <= number && number <= most) return number;
    }
    const std::int64_t number = parseWholeNumber(value_->dump(), path(), least, most);
    if (value_->is_number_float() && std::abs(value_->get<double>()) >= exactDoubles)
        fail("is too large to be exact with a point or an exponent: write out its digits");
    return number;
}

double JsonField::real(double least, double most) const
{
    if (!*this || !value_->is_number()) expected("a number");
    const auto number = value_->get<double>();
    if (number < least || number > most) expected(fmt::format("from {} to {}", least, most));
    return number;
}

std::string JsonField::text() const
{
    if (!*this || !value_->is_string()) expected("text, in quotes");
    return value_->get<std::string>();
}

bool JsonField::truth() const
{
    if (!*this || !value_->is_boolean()) expected("true or false");
    return value_->get<bool>();
}

void JsonField::bindText(std::string& target) const
{
    if (*this) target = text();
}

void JsonField::bindFormula(std::string& formula) const
{
    if (!*this) return;
    const std::string number = value_->is_number() ? value_->dump() : "";
    const bool isShortDecimal = !number.empty() && number.size() <= std::numeric_limits<double>::digits10 &&
                                number.find('e') == std::string::npos;
    formula = value_->is_number_integer() || isShortDecimal ? number : text();
}

void JsonField::bindReal(double& number, double least, double most) const
{
    if (*this) number = real(least, most);
}

std::size_t JsonField::indexAmong(std::span<const std::string_view> names) const
{
    const auto found = std::ranges::find(names, lowerCase(text()), lowerCase);
    if (found == names.end()) expected(fmt::format("one of {}", fmt::join(names, ", ")));
    return static_cast<std::size_t>(found - names.begin());
}

std::string JsonField::path() const
{
    if (parent_ == nullptr) return "";
    const std::string above = parent_->path();
    if (key_.empty()) return fmt::format("{}[{}]", above, index_);
    return fmt::format("{}{}{}", above, above.empty() ? "" : ".", key_);
}

void JsonField::fail(std::string_view complaint) const
{
    throw InputError(fmt::format("{} {}", path(), complaint));
}

void JsonField::expected(std::string_view kind) const
{
    if (value_ == nullptr) fail("is missing");
    std::string found = value_->is_array() ? "a list" : "an object";
    if (value_->is_primitive()) found = value_->is_string() ? quote(value_->get<std::string>()) : value_->dump();
    fail(fmt::format("must be {}, not {}", kind, found));
}

} // namespace grundyscope
