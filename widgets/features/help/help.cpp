#include "shell/manual_topic.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

/// The keys and the name of each command that has a shortcut, in the order of the menus.
QList<std::pair<QString, QString>> shortcutsIn(const QWidget& menu) {
    QList<std::pair<QString, QString>> shortcuts;
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            shortcuts += shortcutsIn(*action->menu());
        else if (!action->shortcut().isEmpty())
            shortcuts.append({action->shortcut().toString(QKeySequence::NativeText), action->iconText()});
    }
    return shortcuts;
}

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showKeys(Shell& shell) {
        QString html;
        const auto addSection = [&html](const QString& title,
                                        const QList<std::pair<QString, QString>>& rows) {
            html += QStringLiteral("<h3>%1</h3><table cellpadding='3'>").arg(title.toHtmlEscaped());
            for (const auto& [keys, meaning] : rows)
                html += QStringLiteral("<tr><td width='170'><b>%1</b></td><td>%2</td></tr>")
                            .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
            html += QStringLiteral("</table>");
        };
        addSection(
            tr("Edit mode"),
            {{tr("Arrows"), tr("Move the cursor. With Shift they select, and with Ctrl they move the piece "
                               "or the selection.")},
             {QStringLiteral("# - @ $ . * +"),
              tr("Place wall, floor, car, box, exit, bomb, or the car on an exit.")},
             {QStringLiteral("0–9 ?"), tr("Label the box or exit under the cursor.")},
             {tr("Enter"),
              tr("Use the tool at the cursor. A line, a rectangle or a drag ends with a second Enter.")},
             {tr("Right button"), tr("Erase.")},
             {tr("Wheel"), tr("Zoom at the pointer. The middle button, or Ctrl with the left one, pans.")}});
        addSection(tr("Replay mode"), {{tr("Left, Right"), tr("Step.")},
                                       {tr("Up, Down"), tr("Jump by turn.")},
                                       {tr("Page Up, Page Down"), tr("Jump by event.")},
                                       {tr("Home, End"), tr("Go to the start or the end.")}});
        addSection(tr("Drive mode"), {{tr("Arrows"), tr("Move the car, and push what is in its way.")}});
        addSection(tr("Commands"), shortcutsIn(*shell.window().menuBar()));

        auto* dialog = new QDialog(&shell.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Keyboard and Mouse"));
        setManualTopic(*dialog, "editor.md");
        auto* page = new QTextBrowser;
        page->setAccessibleName(dialog->windowTitle());
        page->setHtml(html);
        (new QVBoxLayout(dialog))->addWidget(page);
        dialog->resize(620, 600);
        dialog->show();
    }

    static void showAbout(Shell& shell) {
        QMessageBox::about(
            &shell.window(), tr("About Sokoscope"),
            tr("Sokoscope %1\n\nA map editor and visual debugger for Sokoban with bombs.\nBuilt with Qt %2.")
                .arg(QCoreApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    }
};

} // namespace

void installHelp(Shell& shell) {
    shell.actions().add({MenuPlace::Help, 10},
                        {"keys", Help::tr("&Keyboard and Mouse"), Help::tr("What each key does in each mode"),
                         "list", Qt::SHIFT | Qt::Key_F1},
                        [&shell] { Help::showKeys(shell); });
    shell.actions().add({MenuPlace::Help, 30},
                        {"about", Help::tr("&About Sokoscope"), Help::tr("The version"), "info"},
                        [&shell] { Help::showAbout(shell); });
}

} // namespace sokoscope
