#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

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

        std::optional<std::uint64_t> number() const; ///< If the name is just digits.
        bool isTuple() const;                        ///< As "(0, 1)", without quotes.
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

} // namespace grundyscope
