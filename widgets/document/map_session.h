#pragma once

#include "document/solve_controller.h"

#include <typeindex>

namespace sokoscope {

/// For a session's part that holds work of the user's which is not in the document, such as a typed path.
class UnsavedWork {
public:
    virtual bool holdsWork() const = 0;

protected:
    ~UnsavedWork() = default;
};

/// All that one map's tab knows. The canvas and the panels observe it, and never each other.
/// An edit of the puzzle drops the solve, the result and the path, and goes back to Edit.
class MapSession : public QObject {
    Q_OBJECT

public:
    explicit MapSession(MapFile map, QObject* parent = nullptr);
    ~MapSession() override;

    MapDocument& document() { return m_document; }

    const MapDocument& document() const { return m_document; }

    ViewState& view() { return m_view; }

    const ViewState& view() const { return m_view; }

    Playhead& playhead() { return m_view.playhead(); }

    SolveController& solver() { return m_solver; }

    JobGroup& jobs() { return m_jobs; }

    /// The map's, as the options play it: under the contest's rules it is open.
    ReturnRule returnRule() const { return m_solver.options().returnRuleFor(m_document.returnRule()); }

    /// The same for another board than the map's, such as a frame of a log.
    ReturnRule returnRuleOn(const Board& board) const {
        return m_solver.options().returnRuleFor(m_document.map().returnSetting.ruleFor(board.car));
    }

    /// Whether any part does; see `UnsavedWork`.
    bool holdsUnsavedWork() const;

    /// The path that the canvas shows: null in Edit and while a sampled board is shown.
    const PlayedPath* shownPath() const;

    /// The position on the canvas: the sampled board, the path at the playhead, or the map if it has no
    /// faults.
    std::optional<Board> shownBoard() const;

    /// A feature's own state for this tab: a QObject, made as `Part(MapSession&)` on first use.
    template <class Part>
    Part& part() {
        for (const auto& [type, object] : m_parts)
            if (type == typeid(Part))
                return static_cast<Part&>(*object);
        auto made = std::make_unique<Part>(*this);
        return static_cast<Part&>(*m_parts.emplace_back(typeid(Part), std::move(made)).second);
    }

private:
    void dropStaleState();

    JobGroup m_jobs;
    MapDocument m_document;
    ViewState m_view;
    SolveController m_solver;
    Grid m_gridOfPins;
    std::vector<std::pair<std::type_index, std::unique_ptr<QObject>>> m_parts;
};

} // namespace sokoscope
