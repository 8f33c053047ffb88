#pragma once

#include "document/map_session.h"

#include <QWidget>

namespace sokoscope {

/// The path's letters in one line, which scrolls to keep the current one lit and in view.
class PathStrip : public QWidget {
    Q_OBJECT

public:
    explicit PathStrip(MapSession& session, QWidget* parent = nullptr);

    /// Where that step's letter is; outside the widget if it is scrolled away.
    QRect letterRect(int step) const;

    QSize sizeHint() const override;

signals:
    void editRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int letterCount() const;
    int letterWidth() const;
    int lettersInView() const;
    int stepAt(int x) const;
    void scrollTo(int firstLetter);
    void followPlayhead();

    MapSession& m_session;

    int m_firstLetter = 0;
};

} // namespace sokoscope
