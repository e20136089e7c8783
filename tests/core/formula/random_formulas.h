#pragma once

#include <random>
#include <string>
#include <vector>

/// Seeded formulas, made by filling each # of a pattern with another formula or a leaf.
class RandomFormulas {
public:
    RandomFormulas(std::vector<std::string> patterns, std::vector<std::string> leaves)
        : patterns_(std::move(patterns)), leaves_(std::move(leaves))
    {}

    std::string next(int depth)
    {
        if (depth == 0 || below(6) == 0) return leaves_[below(leaves_.size())];
        std::string text;
        for (const char character : patterns_[below(patterns_.size())])
            text += character == '#' ? "(" + next(depth - 1) + ")" : std::string(1, character);
        return text;
    }

    std::size_t below(std::size_t end) { return random_() % end; }

private:
    std::vector<std::string> patterns_;
    std::vector<std::string> leaves_;
    std::mt19937_64 random_{1901};
};
