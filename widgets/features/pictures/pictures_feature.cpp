#include "features/pictures/picture_opening.h"
#include "features/pictures/picture_overlays.h"
#include "features/pictures/picture_pane.h"
#include "shell/shell.h"

namespace sokoscope {

namespace {

void addPictureSwitch(Shell& shell) {
    QAction* action = shell.actions().add(
        {MenuPlace::ViewZoom, 90},
        {"showPicture", PicturePane::tr("Picture of the Map"),
         PicturePane::tr("Show the picture that this map was read from, beside the board")},
        [&shell] {
            MapSession& session = *shell.documents().currentMap();
            auto& picture = session.part<MapPicture>();
            picture.setShown(!picture.isShown());
            if (picture.isShown())
                session.view().setMode(Mode::Edit);
        });
    action->setCheckable(true);
    shell.documents().followMap(action, [action](MapSession* session, QObject* scope) {
        const MapPicture* picture = session ? &session->part<MapPicture>() : nullptr;
        const auto follow = [action, picture] {
            action->setEnabled(picture && picture->picture());
            action->setChecked(picture && picture->isShown());
        };
        if (picture)
            QObject::connect(picture, &MapPicture::changed, scope, follow);
        follow();
    });
}

} // namespace

void installPictures(Shell& shell) {
    shell.documents().addFileOpener(pictureOpener());
    addPictureSwitch(shell);
    QAction* underlay = shell.overlays().add(
        {.id = "picture",
         .name = PicturePane::tr("Picture Under the Map"),
         .toolTip = PicturePane::tr("Show the straightened picture under the map that was read from it"),
         .create = makeOverlay<PictureOverlay>},
        5);
    shell.overlays().add({.id = "doubtfulCells",
                          .name = PicturePane::tr("Doubtful Cells"),
                          .toolTip = PicturePane::tr("Mark the cells that were not clear in the picture"),
                          .depth = OverlayDepth::OverPieces,
                          .create = makeOverlay<DoubtOverlay>},
                         6);
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, [underlay](MapTab* tab) {
        if (!tab->session().part<MapPicture>().picture())
            return;
        new PicturePane(*tab, underlay);
        QObject::connect(&tab->document(), &MapDocument::reloaded, tab, [tab] { reloadPicture(*tab); });
    });
}

} // namespace sokoscope
