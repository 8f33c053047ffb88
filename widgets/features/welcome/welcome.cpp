#include "features/welcome/welcome.h"

#include "common/controls.h"
#include "common/toned_label.h"
#include "features/welcome/example_cards.h"
#include "shell/manual_topic.h"
#include "shell/shell.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QPointer>
#include <QScrollArea>
#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto startedKey = "welcome/started";
constexpr auto welcomeTopic = "README.md";

class Welcome : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Welcome)

public:
    explicit Welcome(Shell& shell) : QObject(&shell), m_shell(shell) {
        shell.setStartPage(makeStartPage());
        shell.actions().add({MenuPlace::Help, 20},
                            {"examples", tr("&Examples…"),
                             tr("Try designing a map, finding why a plan fails, or comparing plans"), "bulb"},
                            [this] { showDialog(); });
        connect(
            &shell.documents(), &Documents::tabAdded, this, [] { QSettings().setValue(startedKey, true); },
            Qt::SingleShotConnection);
    }

private:
    static QLabel* centredLine(const QString& text, TextTone tone) {
        auto* label = new TonedLabel;
        label->setTonedText(text, tone);
        label->setAlignment(Qt::AlignCenter);
        return label;
    }

    static QLabel* invitation() {
        return centredLine(tr("Pick a job, and one click opens an example of it."), TextTone::Muted);
    }

    QWidget* makeStartPage() {
        QLabel* title = centredLine(tr("Welcome to Sokoscope"), TextTone::Plain);
        QFont large = title->font();
        large.setPointSizeF(large.pointSizeF() * 2);
        large.setBold(true);
        title->setFont(large);
        const auto button = [this](SharedAction id, const QString& text) {
            return actionButton(m_shell.actions().shared(id), text);
        };

        auto* content = new QWidget;
        content->setMaximumWidth(1080);
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins(24, 12, 24, 12);
        column->addStretch(2);
        column->addWidget(title);
        column->addWidget(invitation());
        column->addSpacing(18);
        column->addWidget(makeExampleCards([this](Example example) { startExample(m_shell, example); }));
        column->addSpacing(18);
        column->addWidget(controlRow({nullptr, button(SharedAction::NewMap, tr("New map")),
                                      button(SharedAction::Open, tr("Open a file")),
                                      button(SharedAction::Manual, tr("Read the manual")), nullptr}));
        column->addWidget(centredLine(tr("You can also drop a map here, or paste one with Ctrl+V.\n"
                                         "Help ▸ Examples offers these three again."),
                                      TextTone::Muted));
        column->addStretch(3);

        // It scrolls, so that it never sets the window's least size.
        auto* page = new QScrollArea;
        page->setObjectName("startPage");
        page->setFrameShape(QFrame::NoFrame);
        page->setFocusPolicy(Qt::NoFocus);
        page->setAlignment(Qt::AlignHCenter);
        page->setWidgetResizable(true);
        page->setWidget(content);
        setManualTopic(*page, welcomeTopic);
        return page;
    }

    void showDialog() {
        if (!m_dialog)
            m_dialog = makeDialog();
        m_dialog->show();
        m_dialog->raise();
        m_dialog->activateWindow();
    }

    QDialog* makeDialog() {
        auto* dialog = new QDialog(&m_shell.window());
        dialog->setObjectName("examples");
        dialog->setWindowTitle(tr("Examples"));
        setManualTopic(*dialog, welcomeTopic);
        auto* column = new QVBoxLayout(dialog);
        column->setContentsMargins(20, 16, 20, 20);
        column->setSpacing(14);
        column->addWidget(invitation());
        column->addWidget(makeExampleCards([this, dialog](Example example) {
            dialog->accept();
            startExample(m_shell, example);
        }));
        constexpr int width = 900;
        dialog->setFixedSize(width, dialog->heightForWidth(width));
        return dialog;
    }

    Shell& m_shell;
    QPointer<QDialog> m_dialog;
};

} // namespace

bool isFirstStart() {
    return !QSettings().value(startedKey).toBool();
}

void installWelcome(Shell& shell) {
    new Welcome(shell);
}

} // namespace sokoscope
