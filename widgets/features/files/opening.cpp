#include "features/files/opening.h"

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

        shell.actions().add(MenuPlace::FileOpen,
                            {SharedAction::Open, tr("&Open…"),
                             tr("Open a map in any form: text, source code, JSON, a log or a picture"),
                             "open", QKeySequence::Open},
                            [this] {
                                // Reading goes by content, so no suffix is ruled out at first.
                                const QString filters =
                                    tr("All files (*)") + ";;" + tr("Pictures (*.png *.jpg *.jpeg *.bmp)");
                                if (const QString path = m_shell.dialogs().askOpenPath(tr("Open"), filters);
                                    !path.isEmpty())
                                    m_shell.documents().openFile(path);
                            });
        m_recent = shell.actions().addMenu(MenuPlace::FileOpen, tr("Open &Recent"));
        m_recent->setObjectName("recentFiles");
        connect(m_recent, &QMenu::aboutToShow, this, [this] { fillRecentMenu(); });
        connect(&shell.documents(), &Documents::filesUsed, this, &Opening::remember);
        shell.actions().add(
            MenuPlace::FileOpen,
            {"openSample", tr("Open the Sa&mple"), tr("Open the sample map, with bombs and labels")},
            [this] { openSample(m_shell); });
        shell.window().setAcceptDrops(true);
        shell.window().installEventFilter(this);
    }

    static void openSample(Shell& shell) {
        if (const Expected<MapReading> sample = readMapFile(QStringLiteral(":/maps/sample.txt")))
            shell.documents().openMap(inLanguage(sample->map), tr("Sample"));
        shell.messages().showStatus(
            tr("F5 solves this map and Space plays the plan. Pick a piece on the left to draw."));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        if (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText() && !drop->mimeData()->hasImage())
            return false;
        // Never a move, which would make the other program delete its text.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            m_shell.documents().openMimeData(*drop->mimeData());
        return true;
    }

private:
    static void remember(const QStringList& paths) {
        QSettings settings;
        QStringList recent = settings.value(recentFilesKey).toStringList();
        for (const QString& path : paths) {
            recent.removeAll(path);
            recent.prepend(path);
        }
        settings.setValue(recentFilesKey, recent.mid(0, maxRecentFiles));
    }

    void fillRecentMenu() {
        m_recent->clear();
        for (const QString& path : QSettings().value(recentFilesKey).toStringList().mid(0, maxRecentFiles)) {
            QString text =
                m_recent->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 520);
            m_recent->addAction(text.replace("&", "&&"), this,
                                [this, path] { m_shell.documents().openFile(path); });
        }
        const bool any = !m_recent->isEmpty();
        m_recent->addSeparator();
        m_recent->addAction(tr("Clear the List"), [] { QSettings().remove(recentFilesKey); })
            ->setEnabled(any);
    }

    Shell& m_shell;
    QMenu* m_recent = nullptr;
};

} // namespace

void installOpening(Shell& shell) {
    new Opening(shell);
}

void rememberOpenFiles(const Documents& documents) {
    QStringList files;
    for (Tab* tab : documents.tabs())
        if (!tab->document().filePath().isEmpty())
            files << tab->document().filePath();
    QSettings().setValue(openFilesKey, files);
}

void openGivenOrLastFiles(Shell& shell, const QStringList& files) {
    QStringList wanted = files;
    if (files.isEmpty()) {
        QSettings settings;
        wanted = settings.value(openFilesKey).toStringList();
        wanted.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
        // Forgotten first, so that a file that brings the program down cannot do so at every start.
        settings.remove(openFilesKey);
    }
    shell.documents().openFiles(wanted);
}

void openFirstTabs(Shell& shell, const QStringList& files) {
    openGivenOrLastFiles(shell, files);
    if (files.isEmpty() && shell.documents().tabs().isEmpty())
        Opening::openSample(shell);
}

} // namespace sokoscope
