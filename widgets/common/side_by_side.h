#pragma once

#include <QWidget>

namespace sokoscope {

/// Boards of any game in a grid, each under a caption in its series' colour. The grid is whichever makes
/// them largest.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    explicit SideBySide(QWidget* parent = nullptr);

    /// Owns them, and deletes those before. `shape` is a board's width and height, in any unit.
    void setBoards(const QList<QWidget*>& boards, QSizeF shape);

    /// Plain text, in the colour of series `index`. There is one for each board, or, where several things are
    /// overlaid on a single board, one for each of those.
    void setCaption(int index, const QString& name, const QString& detail);

    /// That caption, and its board, stand out. Without this call none does.
    void setSelected(int index);

    int count() const { return static_cast<int>(m_boards.size()); }

    QWidget* board(int index) const { return m_boards[index]; }

signals:
    void captionClicked(int index);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Caption {
        QString name;
        QString detail;
    };

    void arrange();
    QRect captionRect(int index) const;

    int captionHeight() const { return 2 * fontMetrics().height() + 6; }

    QList<QWidget*> m_boards;
    QList<Caption> m_captions;
    int m_selected = -1;
    QSizeF m_shape{4, 3};
};

} // namespace sokoscope
