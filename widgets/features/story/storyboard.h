#pragma once

#include "document/played_path.h"

#include <QListView>

namespace sokoscope {

/// A path's chapters as small boards, each with its title and cost.
class Storyboard : public QListView {
    Q_OBJECT

public:
    Storyboard();

    /// May be null.
    void setPath(const PlayedPath* played, const RobotProfile& robot);

    /// Selects and reveals it, without `chapterChosen`.
    void showChapter(std::optional<int> index);

signals:
    void chapterChosen(int index);

    /// A delivery was dragged, or moved with Ctrl+Left or Ctrl+Right, to stand before that chapter.
    void deliveryMoved(int index, int before);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Cards;

    bool isDelivery(int index) const;

    /// The chapter before which a card would be dropped there; the count for the end.
    int gapAt(QPoint point) const;

    Cards* m_cards;
    std::optional<int> m_pressed; ///< A delivery that may be dragged.
    QPoint m_pressedAt;
    std::optional<int> m_dropGap; ///< While it is.
};

} // namespace sokoscope
