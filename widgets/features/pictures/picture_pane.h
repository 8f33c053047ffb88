#pragma once

#include "features/pictures/map_picture.h"

#include <QWidget>

class QAction;
class QToolButton;

namespace sokoscope {

class MapTab;
class PictureView;
class TonedLabel;

/// Beside the board of a map that came from a picture: that picture, and what there is to check.
class PicturePane : public QWidget {
    Q_OBJECT

public:
    /// `underlay` switches the picture under the map on and off.
    PicturePane(MapTab& tab, QAction* underlay);

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followTabWidth();
    void followPicture();
    void askForTile(Cell cell);
    void askForNextDoubt();

    MapTab& m_tab;
    MapPicture& m_picture;
    PictureView* m_view;
    TonedLabel* m_doubts;
    TonedLabel* m_notes;
    QToolButton* m_check;
    int m_width = 0;
};

} // namespace sokoscope
