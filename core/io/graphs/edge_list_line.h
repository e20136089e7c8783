#pragma once

#include "core/base/text.h"
#include "core/io/text/lines.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// The length of the (…), […] or {…} that `text` starts with, or 0 if there is none or it never closes.
std::size_t bracketedLength(std::string_view text);

/// One line of an edge list, split at the strongest kind of separator that it has: arrows, then tabs, commas,
/// semicolons, and last spaces. So "New York, Boston" and "1,2 -> 1,1" both have two names.
/// A name that opens with a bracket runs at least to where that closes, so "(0, 1) (0, 0)" has two as well.
/// One object serves line after line, to keep its memory.
class EdgeListLine {
public:
    enum class Separator { Space, Semicolon, Comma, Tab, Arrow };

    struct Field {
        std::string_view name;
        bool quoted = false;
        std::size_t column = 0; ///< From 0. An empty cell counts, but is no field.
        bool leadsBack = false; ///< Whether the arc that comes here has its reverse too.

        std::optional<std::uint64_t> number() const { return numberIn<std::uint64_t>(name); }

        /// Whether it is in round brackets and no quotes, with several parts or none: "(0, 1)", "(3,)", "()".
        bool isTuple() const;

        /// Throws InputError, with no place, if it holds an arrow, a bracket or a bar, and is neither in quotes nor a
        /// tuple: such marks belong to a notation that was not understood.
        void requirePlainName() const;
    };

    /// What the file as a whole shows about the marks that could also be part of a name.
    struct Habits {
        bool usesSemicolons = false;            ///< Else they yield to spaces: "a;1 b;2" has two names.
        bool usesColons = false;                ///< "a: b c" lists the successors of a.
        bool bracketsArcs = false;              ///< "(a, b)" is an arc, and no vertex.
        Separator ofHeading = Separator::Space; ///< Any other than a space goes first, since a note may hold an arrow.
    };

    explicit EdgeListLine(Habits habits) : habits_(habits) {}

    /// Throws InputError with no place. The fields last until the next call.
    void split(std::string_view line);

    const std::vector<Field>& fields() const { return fields_; }
    Separator separator() const { return separator_; }

    /// Whether the line is "a: b c", whose arcs all start at the first field.
    bool listsSuccessors() const { return listsSuccessors_; }

    /// Whether an arrow, a colon or brackets show that the line holds arcs, and is no row of cells.
    bool isMarked() const { return separator_ == Separator::Arrow || listsSuccessors_ || isBracketed_; }

    /// The field that is `word`, given in lower case, in any letter case; or null.
    const Field* fieldSpelling(std::string_view word) const;

    /// The line without its comment and outer blanks.
    std::string_view content() const { return content_; }

private:
    struct Mark {
        Separator separator;
        std::size_t offset;
        std::size_t length;
        bool leadsBack = false;
    };

    void findMarks(std::string_view line);
    void chooseSeparator(std::size_t indent);
    std::size_t colonOfSuccessors() const;
    void appendFields(std::string_view text);
    Field fieldOf(std::string_view text);

    Habits habits_;
    bool listsSuccessors_ = false;
    bool isBracketed_ = false;
    std::string_view content_;
    Separator separator_ = Separator::Space;
    std::vector<Mark> marks_;
    std::vector<Field> fields_;
    std::string unquoted_;
};

/// An edge list, with what decides how its lines are split.
struct EdgeText {
    std::string_view text;
    EdgeListLine::Habits habits{};

    /// Its first few dozen lines, which show the habits of the rest.
    EdgeText top() const
    {
        constexpr std::size_t bytes = 4096;
        return {text.substr(0, text.find_first_of("\r\n", bytes)), habits};
    }
};

/// Calls visit(line, its number) for each line that has a name. An InputError gains the number.
template <class Visit> void forEachEdgeLine(const EdgeText& file, const Progress& progress, Visit visit)
{
    EdgeListLine line(file.habits);
    forEachTextLine(file.text, progress, [&](std::string_view text, std::size_t number) {
        line.split(text);
        if (!line.fields().empty()) visit(line, number);
    });
}

} // namespace grundyscope
