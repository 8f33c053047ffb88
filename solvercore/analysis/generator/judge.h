#pragma once

#include "analysis/generator/generator.h"
#include "analysis/search_memory.h"

namespace sokoscope {

/// How far a draft is from what was asked.
struct Assessment {
    int shortfall = 0; ///< 0 if it meets every option.
    Bitboard suspects; ///< The cells that the planner blames.
    PathCost cost;
};

/// Holds drafts against the options, cheapest test first, and counts the work spent.
class DraftJudge final : private StopSignal {
public:
    static constexpr int unsolved = 3000;

    DraftJudge(const GeneratorOptions& options, StopSignal* stop);

    /// May stop at any shortfall above `toBeat`.
    Assessment assess(const Board& board, int toBeat);

    /// Whether the whole mission is found for the board as it is labelled: recognition, plan and return.
    bool solves(const Board& board);

    bool mayGoOn() const;

private:
    /// Empty if the boxes can be delivered, else the cells that the planner blames.
    std::optional<Bitboard> obstacleOn(const Board& board);
    Result plan(const Board& board, Effort effort, const std::optional<ScanOptions>& scan = {});
    bool provedLostWithoutBombs(Board board);
    int turnsOutOfRange(const Plan& plan) const;
    Assessment screenLabellings(const Board& board, int toBeat);
    Assessment solveLabellings(const Board& board);
    Host host(Effort effort);
    bool shouldStop() override;

    const GeneratorOptions& m_options;
    StopSignal* m_stop;
    SearchMemory m_memory;
    std::uint64_t m_work = 0;
};

} // namespace sokoscope
