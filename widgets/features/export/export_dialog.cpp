#include "features/export/export_dialog.h"

#include "analysis/diagnosis/waypoints.h"
#include "canvas/board_painter.h"
#include "canvas/painter_scope.h"
#include "common/controls.h"
#include "common/fonts.h"
#include "formats/text_file.h"
#include "shell/file_dialogs.h"
#include "shell/manual_topic.h"
#include "shell/messages.h"
#include "text/diagnosis/step_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace sokoscope {

ExportDialog::ExportDialog(QWidget* parent, FileDialogs& dialogs, Messages& messages, PlayedPath played,
                           const RobotProfile& robot, QString baseName)
    : QDialog(parent), m_dialogs(dialogs), m_messages(messages), m_played(std::move(played)), m_robot(robot),
      m_baseName(std::move(baseName)), m_format(new QComboBox),
      m_straighten(new QCheckBox(tr("Straighten drives"))), m_text(new QPlainTextEdit), m_picture(new QLabel),
      m_note(new TonedLabel) {
    setManualTopic(*this, "debugger.md#export");
    setWindowTitle(tr("Export “%1”").arg(m_played.name()));
    const QSettings settings;
    m_format->setAccessibleName(tr("Form"));
    for (const PathFormatInfo& info : pathFormats())
        m_format->addItem(info.name, info.code);
    m_format->setCurrentIndex(std::max(0, m_format->findData(settings.value("export/format"))));
    m_straighten->setToolTip(tr("Between pushes and stops, drive at any angle that keeps the car clear"));
    m_straighten->setChecked(settings.value("export/straighten").toBool());
    m_text->setAccessibleName(tr("Exported text"));
    m_text->setReadOnly(true);
    m_text->setFont(fixedFont());
    m_picture->setAccessibleName(tr("The waypoints on the board"));
    m_picture->setFixedSize(400, 300);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    QPushButton* saveAs = buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copy");
    saveAs->setObjectName("save");
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_format, 0, 0);
    layout->addWidget(controlRow({m_straighten, nullptr}), 0, 1);
    layout->addWidget(m_text, 1, 0);
    layout->addWidget(m_picture, 1, 1, Qt::AlignTop);
    layout->addWidget(m_note, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    resize(880, 440);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_straighten, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(saveAs, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_text->toPlainText());
        m_note->setTonedText(tr("Copied."), TextTone::Good);
    });
    refresh();
}

PathFormatInfo ExportDialog::format() const {
    return pathFormats().at(m_format->currentIndex());
}

bool ExportDialog::straightens() const {
    return format().straightens && m_straighten->isChecked();
}

void ExportDialog::refresh() {
    QSettings settings;
    settings.setValue("export/format", format().code);
    settings.setValue("export/straighten", m_straighten->isChecked());
    m_straighten->setEnabled(format().straightens);

    const Frames& frames = m_played.frames();
    m_text->setWordWrapMode(format().straightens && format().format != PathFormat::Json
                                ? QTextOption::NoWrap
                                : QTextOption::WrapAnywhere);
    m_text->setPlainText(exportPath(frames, format().format,
                                    straightens() ? std::optional(contestCarWidth) : std::nullopt, m_robot));
    m_note->setTonedText(frames.illegalEvent()
                             ? tr("%1 Only the steps before it are exported.").arg(verdictText(frames))
                             : verdictText(frames, m_robot),
                         frames.outcome().fault ? TextTone::Danger : TextTone::Muted);
    drawWaypoints();
}

void ExportDialog::drawWaypoints() {
    const Theme& theme = Theme::current();
    const Board& start = m_played.frames().start();
    QPixmap picture(m_picture->size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitTransform({start.width, start.height}, m_picture->rect()));
    paintBoard(painter, theme, start);
    // Each different line once, however often a long path repeats it.
    QSet<int> drawn;
    Cell from = start.car;
    for (const Waypoint& waypoint :
         waypointsOf(m_played.frames(), straightens() ? Drives::Straightened : Drives::AlongGrid, m_robot)) {
        const int line = (from.index() * cellCount + waypoint.cell.index()) * 2 + (waypoint.pushes ? 1 : 0);
        if (!drawn.contains(line)) {
            drawn << line;
            painter.setPen(roundPen(waypoint.pushes ? theme.blast : theme.accent, 6));
            painter.setBrush(theme.base);
            painter.drawLine(cellCentre(from), cellCentre(waypoint.cell));
            painter.drawEllipse(cellCentre(waypoint.cell), 7, 7);
        }
        from = waypoint.cell;
    }
    painter.end();
    m_picture->setPixmap(picture);
}

void ExportDialog::save() {
    const PathFormatInfo info = format();
    const QString file =
        m_dialogs.askExportPath(windowTitle(), QString("%1-%2.%3").arg(m_baseName, info.code, info.suffix),
                                tr("%1 files (*.%2)").arg(info.suffix.toUpper(), info.suffix));
    if (file.isEmpty())
        return;
    if (const std::optional<Failure> failure = saveFile(file, m_text->toPlainText().toUtf8())) {
        m_note->setTonedText(failure->message, TextTone::Danger);
        return;
    }
    m_messages.showStatus(tr("Saved %1").arg(displayName(file)));
    accept();
}

} // namespace sokoscope
