#pragma once

#include "canvas/chapter_shape.h"
#include "features/comparison/comparison.h"

#include <QWidget>

namespace sokoscope {

/// One board of a comparison, with one of its plans on it, or several overlaid.
class ComparedBoard : public QWidget {
    Q_OBJECT

public:
    /// `places` are among the comparison's paths. It must be made anew when those change.
    ComparedBoard(MapSession& session, const QList<int>& places, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Lane {
        int place = 0;
        PlayedPath played;
        QPointF shift; ///< So that overlaid paths do not hide each other.
    };

    QSize cells() const;
    std::optional<Cell> cellUnder(QPointF point) const;
    Board boardOf(const Lane& lane) const;
    void paintChapter(QPainter& painter, const Theme& theme, const Lane& lane) const;
    void paintOverlaid(QPainter& painter, const Theme& theme) const;
    void paintLinkedMarks(QPainter& painter, const Theme& theme) const;

    MapSession& m_session;
    Comparison& m_comparison;
    std::vector<Lane> m_lanes;
};

} // namespace sokoscope
