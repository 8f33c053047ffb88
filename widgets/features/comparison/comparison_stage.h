#pragma once

#include "common/side_by_side.h"
#include "features/comparison/comparison.h"

namespace sokoscope {

/// The compared plans in the canvas's place: a board each, or all on one. The boards share the playhead,
/// the pointer and the selection.
class ComparisonStage : public SideBySide {
    Q_OBJECT

public:
    explicit ComparisonStage(MapSession& session, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void updateCaptions();

    MapSession& m_session;
    const Comparison& m_comparison;
};

} // namespace sokoscope
