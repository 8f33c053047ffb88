#pragma once

#include "document/playhead.h"

#include <QPixmap>
#include <QPointer>
#include <QWidget>

namespace sokoscope {

/// The scrubber: a playhead's phases as coloured spans, its events as marks above them, and a handle.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(QWidget* parent = nullptr);

    /// May be null.
    void setPlayhead(Playhead* playhead);

    /// Where that position is, along the bar.
    double xOf(double position) const;

    /// The tooltip at a point: its step, its phase and the marks near it. Plain text.
    QString textAt(QPointF point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int length() const { return m_playhead ? m_playhead->length() : 0; }

    QRectF track() const;

    /// A whole step, unless the timeline is by time. Above the track, it snaps to a mark nearby.
    double positionAt(QPointF point) const;
    void paintTimeline(QPainter& painter) const;

    QPointer<Playhead> m_playhead;
    QPixmap m_picture; ///< All but the handle. Null when stale.
    int m_wheelRemainder = 0;
};

} // namespace sokoscope
