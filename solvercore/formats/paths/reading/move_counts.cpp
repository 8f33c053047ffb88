#include "formats/paths/reading/move_counts.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

class StepWriter {
public:
    explicit StepWriter(std::size_t most) : m_most(most) {}

    WrittenSteps write(Moves moves, CountSide side) {
        for (std::size_t index = 0; index < moves.size() && m_steps.letters.size() <= m_most; ++index) {
            const MoveToken& token = moves[index];
            if (token.kind == Kind::Letter) {
                m_last = m_steps.letters.size();
                append(token);
                repeatFrom(*m_last, std::exchange(m_count, 1));
                if (!Step::of(token.symbol))
                    m_last.reset();
            } else if (token.kind == Kind::Open) {
                m_groups.emplace_back(m_steps.letters.size(), std::exchange(m_count, 1));
                m_last.reset();
            } else if (token.kind == Kind::Close) {
                closeGroup();
            } else {
                addCount(token, side, index + 1 < moves.size() ? &moves[index + 1] : nullptr);
            }
        }
        return std::move(m_steps);
    }

private:
    using Kind = MoveToken::Kind;

    void append(const MoveToken& token) {
        m_steps.letters += token.symbol;
        m_steps.places.push_back(token.place);
    }

    void repeatFrom(std::size_t first, int times) {
        const std::size_t extra = (m_steps.letters.size() - first) * (times - 1);
        for (std::size_t copied = 0; copied < extra && m_steps.letters.size() <= m_most; ++copied) {
            m_steps.letters += m_steps.letters[first + copied];
            m_steps.places.push_back(m_steps.places[first + copied]);
        }
    }

    void closeGroup() {
        if (m_groups.empty())
            return;
        const auto [first, times] = m_groups.back();
        m_groups.pop_back();
        repeatFrom(first, times);
        m_last = first;
    }

    void addCount(const MoveToken& token, CountSide side, const MoveToken* next) {
        const bool ofLast =
            token.kind == Kind::CountOfLast || (token.kind == Kind::Count && side == CountSide::AfterLetter);
        const bool hasNext =
            next && (next->kind == Kind::Open || (next->kind == Kind::Letter && Step::of(next->symbol)));
        if (token.count > 0 && ofLast && m_last)
            repeatFrom(*m_last, token.count);
        else if (token.count > 0 && !ofLast && hasNext)
            m_count = token.count;
        else
            append(token);
        m_last.reset();
    }

    std::size_t m_most;
    WrittenSteps m_steps;
    std::optional<std::size_t> m_last; ///< Where the letter or group begins that a count would repeat.
    int m_count = 1;                   ///< For the next letter or group.
    std::vector<std::pair<std::size_t, int>> m_groups; ///< The open ones: where each begins, and its count.
};

} // namespace

CountSide likelyCountSide(Moves moves) {
    const auto isCount = [](const MoveToken& token) { return token.kind == MoveToken::Kind::Count; };
    const auto first = std::ranges::find_if(moves, isCount);
    const bool follows =
        first != moves.end() && first != moves.begin() && !std::prev(first)->endsWord &&
        (first == moves.begin() + 1 || std::prev(first)->kind == MoveToken::Kind::Close) &&
        std::ranges::any_of(moves, [&](const MoveToken& token) { return isCount(token) && token.endsWord; });
    return follows ? CountSide::AfterLetter : CountSide::BeforeLetter;
}

WrittenSteps writeOut(Moves moves, CountSide side, std::size_t most) {
    return StepWriter(most).write(moves, side);
}

} // namespace sokoscope::reading
