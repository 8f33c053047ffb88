// As in a diff, the longest run of like chapters that two plans have in the same order stays in place. Of the
// rest, a chapter that has its like in the other plan has moved, and any other is extra.

#include "analysis/story/alignment.h"

#include <algorithm>

namespace sokoscope {

namespace {

using Chapters = std::vector<Chapter>;

/// For each of `chapters`, its place among `rows` in a longest common subsequence.
std::vector<std::optional<int>> placesInOrder(const Chapters& rows, const Chapters& chapters) {
    std::vector longest(rows.size() + 1, std::vector<int>(chapters.size() + 1));
    for (std::size_t row = rows.size(); row-- > 0;)
        for (std::size_t index = chapters.size(); index-- > 0;)
            longest[row][index] = rows[row].isLike(chapters[index])
                                      ? longest[row + 1][index + 1] + 1
                                      : std::max(longest[row + 1][index], longest[row][index + 1]);
    std::vector<std::optional<int>> places(chapters.size());
    for (std::size_t row = 0, index = 0; row < rows.size() && index < chapters.size();) {
        if (rows[row].isLike(chapters[index]))
            places[index++] = static_cast<int>(row++);
        else if (longest[row + 1][index] >= longest[row][index + 1])
            ++row;
        else
            ++index;
    }
    return places;
}

/// `jobs` has a chapter for each row, and grows with them.
void addPlan(std::size_t plan, std::size_t planCount, const Chapters& chapters, Chapters& jobs,
             std::vector<AlignedChapters>& rows) {
    const std::vector<std::optional<int>> places = placesInOrder(jobs, chapters);
    for (int index = 0; index < std::ssize(chapters); ++index)
        if (const std::optional<int> place = places[index])
            rows[*place].chapters[plan] = index;

    std::size_t after = 0;
    for (int index = 0; index < std::ssize(chapters); ++index) {
        if (places[index]) {
            while (rows[after++].chapters[plan] != index) {
            }
            continue;
        }
        std::size_t row = 0;
        while (row < rows.size() && (rows[row].chapters[plan] || !jobs[row].isLike(chapters[index])))
            ++row;
        if (row < rows.size()) {
            rows[row].moved[plan] = true;
        } else {
            row = after++;
            const auto place = static_cast<std::ptrdiff_t>(row);
            jobs.insert(jobs.begin() + place, chapters[index]);
            rows.insert(rows.begin() + place,
                        {std::vector<std::optional<int>>(planCount), std::vector<bool>(planCount)});
        }
        rows[row].chapters[plan] = index;
    }
}

} // namespace

std::vector<AlignedChapters> alignChapters(const std::vector<Chapters>& plans) {
    std::vector<AlignedChapters> rows;
    if (std::ranges::any_of(plans,
                            [](const Chapters& plan) { return std::ssize(plan) > maxAlignedChapters; }))
        return rows;
    Chapters jobs;
    for (std::size_t plan = 0; plan < plans.size(); ++plan)
        addPlan(plan, plans.size(), plans[plan], jobs, rows);
    return rows;
}

} // namespace sokoscope
