#include "features/files/opening.h"

#include "features/commands.h"
#include "features/editor/editor.h"
#include "formats/maps/map_caption.h"
#include "formats/maps/map_reader.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QDir>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto recentFilesKey = "files/recent";
constexpr auto openFilesKey = "files/open";
constexpr int maxRecentFiles = 10;

class Opening : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Opening)

public:
    explicit Opening(Shell& shell) : QObject(&shell), m_shell(shell) {
        shell.addAction(MenuPlace::FileNew,
                        {"new", tr("&New Map"), tr("Start an empty 16×12 map"), "new", QKeySequence::New},
                        [this] { newMap(); });
        shell.addAction(MenuPlace::FileOpen,
                        {"open", tr("&Open…"), tr("Open a map in any form: text, source code, JSON or a log"),
                         "open", QKeySequence::Open},
                        [this] {
                            if (const QString path = m_shell.askOpenPath(tr("Open")); !path.isEmpty())
                                m_shell.openFile(path);
                        });
        m_recent = shell.addMenu(MenuPlace::FileOpen, tr("Open &Recent"));
        m_recent->setObjectName("recentFiles");
        connect(m_recent, &QMenu::aboutToShow, this, [this] { fillRecentMenu(); });
        connect(&shell, &Shell::fileUsed, this, &Opening::remember);
        shell.addAction(
            MenuPlace::FileOpen,
            {"openSample", tr("Open the Sa&mple"), tr("Open the sample map, with bombs and labels")},
            [this] { openSample(m_shell); });
        shell.window().setAcceptDrops(true);
        shell.window().installEventFilter(this);
    }

    static void openSample(Shell& shell) {
        if (const Expected<MapReading> sample = readMapFile(QStringLiteral(":/maps/sample.txt")))
            shell.openMap(inLanguage(sample->map), tr("Sample"));
        shell.showStatus(
            tr("F5 solves this map and Space plays the plan. Pick a piece on the left to draw."));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        if (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText())
            return false;
        // Never a move, which would make the other program delete its text.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            openMimeData(m_shell, *drop->mimeData());
        return true;
    }

private:
    void newMap() {
        MapFile map;
        map.grid.setTile(defaultCarCell(map.grid).value_or(Cell(1, 1)), Tile::Car);
        m_shell.openMap(map, {})->canvas().editor().setTool(ToolId::Brush);
        m_shell.setWorkspace(Workspace::Design);
        m_shell.showStatus(
            tr("Drag to paint walls; the right button erases. Boxes, exits and bombs are on the left."));
    }

    static void remember(const QString& path) {
        QSettings settings;
        QStringList recent = settings.value(recentFilesKey).toStringList();
        recent.removeAll(path);
        recent.prepend(path);
        settings.setValue(recentFilesKey, recent.mid(0, maxRecentFiles));
    }

    void fillRecentMenu() {
        m_recent->clear();
        for (const QString& path : QSettings().value(recentFilesKey).toStringList().mid(0, maxRecentFiles)) {
            QString text =
                m_recent->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 520);
            m_recent->addAction(text.replace("&", "&&"), this, [this, path] { m_shell.openFile(path); });
        }
        const bool any = !m_recent->isEmpty();
        m_recent->addSeparator();
        m_recent->addAction(tr("Clear the List"), [] { QSettings().remove(recentFilesKey); })
            ->setEnabled(any);
    }

    Shell& m_shell;
    QMenu* m_recent = nullptr;
};

void openFiles(Shell& shell, const QStringList& files) {
    constexpr int mostAtOnce = 50;
    for (const QString& file : files.mid(0, mostAtOnce))
        shell.openFile(file);
    if (files.size() > mostAtOnce)
        shell.banners().post({"tooMany", Tone::Warning,
                              Opening::tr("Only the first %1 of %2 files were opened. The Library and Batch "
                                          "panels take whole folders.")
                                  .arg(mostAtOnce)
                                  .arg(files.size())});
}

} // namespace

void installOpening(Shell& shell) {
    new Opening(shell);
}

void openMimeData(Shell& shell, const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    if (!files.isEmpty())
        openFiles(shell, files);
    else if (const Expected<Tab*> tab = shell.openBytes(data.text().toUtf8(), Opening::tr("Pasted")); !tab)
        shell.banners().post(
            {"open", Tone::Warning, Opening::tr("That text cannot be opened. %1").arg(tab.error())});
}

void rememberOpenFiles(const Shell& shell) {
    QStringList files;
    for (Tab* tab : shell.tabs())
        if (!tab->document().filePath().isEmpty())
            files << tab->document().filePath();
    QSettings().setValue(openFilesKey, files);
}

void openFirstTabs(Shell& shell, const QStringList& files) {
    QStringList wanted = files;
    if (files.isEmpty()) {
        QSettings settings;
        wanted = settings.value(openFilesKey).toStringList();
        wanted.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
        // Forgotten first, so that a file that brings the program down cannot do so at every start.
        settings.remove(openFilesKey);
    }
    openFiles(shell, wanted);
    if (files.isEmpty() && shell.tabs().isEmpty())
        Opening::openSample(shell);
}

} // namespace sokoscope
