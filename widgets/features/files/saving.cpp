#include "features/files/saving.h"

#include "features/files/file_links.h"
#include "features/files/opening.h"
#include "formats/maps/map_writer.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QDir>
#include <QEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace sokoscope {

namespace {

/// Saving, exporting and closing.
class Saving : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Saving)

public:
    Saving(Shell& shell, FileLinks& links) : QObject(&shell), m_shell(shell), m_links(links) {
        shell.actions().add(
            MenuPlace::FileSave,
            {SharedAction::Save, tr("&Save"), tr("Save"), "save", QKeySequence::Save, Needs::Tab},
            [this] { save(tabToSave()); });
        shell.actions().add(MenuPlace::FileSave,
                            {"saveAs",
                             tr("Save &As…"),
                             tr("Save under another name"),
                             {},
                             Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                             Needs::Tab},
                            [this] { saveAs(tabToSave()); });
        QMenu* exports = shell.actions().addMenu(MenuPlace::FileExport, tr("&Map As"));
        for (const MapFormatInfo& format : mapFormats())
            shell.actions().add(exports,
                                {"exportMap." + format.code,
                                 tr("%1…").arg(format.name),
                                 tr("Write a copy of the map in this form"),
                                 {},
                                 {},
                                 Needs::Map},
                                [this, format] { exportAs(*m_shell.documents().currentMapTab(), format); });
        shell.actions().add(
            MenuPlace::FileClose,
            {"close", tr("&Close Tab"), tr("Close this tab"), "close", Qt::CTRL | Qt::Key_W, Needs::Tab},
            [this] { close(m_shell.documents().currentTab()); });
        shell.actions().add(MenuPlace::FileClose,
                            {"quit", tr("&Quit"), tr("Close Sokoscope"), {}, Qt::CTRL | Qt::Key_Q},
                            [this] { m_shell.window().close(); });

        connect(&shell.documents(), &Documents::tabCloseRequested, this, &Saving::close);
        connect(&links, &FileLinks::saveAsRequested, this, [this](Tab* tab) { saveAs(*tab); });
        shell.window().installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close)
            return false;
        const QList<Tab*> tabs = m_shell.documents().tabs();
        if (!std::ranges::all_of(m_shell.closeQuestions(), [](const auto& mayClose) { return mayClose(); }) ||
            !std::ranges::all_of(tabs, [this](Tab* tab) { return mayClose(*tab); })) {
            event->ignore();
            return true;
        }
        rememberOpenFiles(m_shell.documents());
        m_shell.documents().removeAllTabs();
        return false;
    }

private:
    Tab& tabToSave() const {
        Tab& tab = *m_shell.documents().currentTab();
        return tab.whole() ? *tab.whole() : tab;
    }

    bool save(Tab& tab) {
        return tab.document().mayOverwriteFile() ? saveTo(tab, tab.document().filePath()) : saveAs(tab);
    }

    bool saveAs(Tab& tab) {
        const Document& document = tab.document();
        const QString suffix = suffixOfFilter(document.fileFilter());
        const QString path = m_shell.dialogs().askSavePath(
            tr("Save As"),
            document.mayOverwriteFile() ? document.filePath() : suggestedPath(document, suffix),
            document.fileFilter());
        return !path.isEmpty() && saveTo(tab, path);
    }

    bool saveTo(Tab& tab, const QString& path) {
        if (!m_links.of(tab).save(path))
            return false;
        emit m_shell.documents().filesUsed({tab.document().filePath()});
        m_shell.messages().showStatus(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        return true;
    }

    /// Beside the document's file, and never that file itself.
    static QString suggestedPath(const Document& document, const QString& suffix) {
        if (document.filePath().isEmpty())
            return asFileName(document.title()) + u'.' + suffix;
        const QFileInfo file(document.filePath());
        return file.dir().filePath(file.completeBaseName() + (file.suffix() == suffix ? "-2." : ".") +
                                   suffix);
    }

    void exportAs(MapTab& tab, const MapFormatInfo& format) {
        const Expected<QString> text = exportMap(tab.document().map(), format.format);
        if (!text) {
            tab.banners().post({exportBannerId, Tone::Warning, text.error()});
            return;
        }
        const QString path =
            m_shell.dialogs().askExportPath(tr("Export Map"), suggestedPath(tab.document(), format.suffix),
                                            QStringLiteral("%1 (*.%2)").arg(format.name, format.suffix));
        if (!path.isEmpty() && m_links.of(tab).exportCopy(path, text->toUtf8()))
            m_shell.messages().showStatus(tr("Exported %1.").arg(QDir::toNativeSeparators(path)));
    }

    bool mayClose(Tab& tab) {
        if (!tab.document().isModified())
            return true;
        m_shell.documents().setCurrentTab(&tab);
        QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                        tr("Save the changes to %1?").arg(tab.document().title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_shell.window());
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::Save);
        const int answer = box.exec();
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab));
    }

    void close(Tab* tab) {
        if (mayClose(*tab))
            m_shell.documents().removeTab(tab);
    }

    Shell& m_shell;
    FileLinks& m_links;
};

} // namespace

void installSaving(Shell& shell, FileLinks& links) {
    new Saving(shell, links);
}

} // namespace sokoscope
