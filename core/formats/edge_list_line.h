#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// One line of an edge list, split at the strongest kind of separator that it has: arrows, then tabs, commas,
/// semicolons, and last spaces. So "New York, Boston" and "1,2 -> 1,1" both have two names.
/// One object serves line after line, to keep its memory.
class EdgeListLine {
public:
    enum class Separator { Space, Semicolon, Comma, Tab, Arrow };

    struct Field {
        std::string_view name;
        bool quoted = false;
        std::size_t column = 0;    ///< From 0. An empty cell counts, but is no field.
        bool fromPrevious = false; ///< Whether an arc comes here from the field before.
        bool toPrevious = false;
    };

    /// In a file that semicolons do not divide, they yield to spaces: "a;1 b;2" then has two names.
    explicit EdgeListLine(bool usesSemicolons) : usesSemicolons_(usesSemicolons) {}

    /// Throws InputError with no place. The fields last until the next call.
    void split(std::string_view line);

    const std::vector<Field>& fields() const { return fields_; }
    Separator separator() const { return separator_; }

    /// The line without its comment and outer blanks.
    std::string_view content() const { return content_; }

private:
    struct Mark {
        Separator separator;
        std::size_t offset;
        std::size_t length;
        bool forward = true;
        bool backward = false;
    };

    void findMarks(std::string_view line);
    void chooseSeparator(std::size_t indent);
    Field fieldOf(std::string_view text);

    bool usesSemicolons_;
    std::string_view content_;
    Separator separator_ = Separator::Space;
    std::vector<Mark> marks_;
    std::vector<Field> fields_;
    std::string unquoted_;
};

} // namespace grundyscope
