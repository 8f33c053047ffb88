#include "features/export/export_dialog.h"
#include "formats/text_file.h"
#include "shell/shell.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgGenerator>

namespace sokoscope {

namespace {

/// What a tab shows: the board with its overlays, or the compared boards.
class TabPicture {
public:
    explicit TabPicture(MapTab& tab) : m_tab(tab), m_stage(tab.stage()) {}

    QImage image() const {
        constexpr int sharpness = 2;
        QImage image(size() * sharpness, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(sharpness);
        image.fill(Qt::transparent);
        paintOn(image);
        return image;
    }

    QByteArray png() const {
        QBuffer buffer;
        image().save(&buffer, "PNG");
        return buffer.data();
    }

    QByteArray svg() const {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setSize(size());
        generator.setViewBox(QRect({}, size()));
        // Not the map's title: the generator does not escape it.
        generator.setTitle("Sokoscope");
        generator.setDescription({});
        paintOn(generator);
        return buffer.data();
    }

private:
    QSize size() const {
        return m_stage ? m_stage->size() : boardRect(m_tab.canvas().boardSize()).size().toSize();
    }

    void paintOn(QPaintDevice& device) const {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_stage)
            m_stage->render(&painter);
        else
            m_tab.canvas().paintPicture(painter, QRectF({}, size()));
    }

    MapTab& m_tab;
    QWidget* m_stage;
};

QString exportBaseName(Shell& shell) {
    return QFileInfo(shell.documents().currentTab()->document().title()).completeBaseName();
}

void savePicture(Shell& shell, const QString& suffix, const QString& filter,
                 QByteArray (TabPicture::*encode)() const) {
    const QString file = shell.dialogs().askExportPath(ExportDialog::tr("Export Picture"),
                                                       exportBaseName(shell) + '.' + suffix, filter);
    if (file.isEmpty())
        return;
    MapTab& tab = *shell.documents().currentMapTab();
    if (const std::optional<Failure> failure = saveFile(file, (TabPicture(tab).*encode)()))
        tab.banners().post({exportBannerId, Tone::Danger, failure->message});
    else
        shell.messages().showStatus(ExportDialog::tr("Saved %1").arg(displayName(file)));
}

} // namespace

void installExport(Shell& shell) {
    shell.actions().add(
        {MenuPlace::FileExport, 10},
        {"exportPath", ExportDialog::tr("&Path…"),
         ExportDialog::tr("Export the path as letters, segments, waypoints, frames, a C array or JSON"),
         "export", Qt::CTRL | Qt::Key_E, Needs::Path},
        [&shell] {
            auto* dialog =
                new ExportDialog(&shell.window(), shell.dialogs(), shell.messages(),
                                 *shell.documents().currentMap()->view().playedPath(),
                                 shell.documents().currentMap()->view().robot(), exportBaseName(shell));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
    const QString pictureTip = ExportDialog::tr("Save the board as it is shown, with its overlays");
    shell.actions().add(
        {MenuPlace::FileExport, 10},
        {"exportPng", ExportDialog::tr("Picture as P&NG…"), pictureTip, {}, {}, Needs::Map},
        [&shell] { savePicture(shell, "png", ExportDialog::tr("PNG pictures (*.png)"), &TabPicture::png); });
    shell.actions().add(
        {MenuPlace::FileExport, 10},
        {"exportSvg", ExportDialog::tr("Picture as S&VG…"), pictureTip, {}, {}, Needs::Map},
        [&shell] { savePicture(shell, "svg", ExportDialog::tr("SVG pictures (*.svg)"), &TabPicture::svg); });
    shell.actions().add({MenuPlace::EditClipboard, 10},
                        {"copyPicture",
                         ExportDialog::tr("Copy P&icture"),
                         ExportDialog::tr("Copy the board as it is shown, with its overlays"),
                         {},
                         {},
                         Needs::Map},
                        [&shell] {
                            QGuiApplication::clipboard()->setImage(
                                TabPicture(*shell.documents().currentMapTab()).image());
                        });
}

} // namespace sokoscope
