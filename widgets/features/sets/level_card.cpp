#include "features/sets/level_card.h"

#include "canvas/theme.h"
#include "common/icons.h"
#include "common/run_controls.h"
#include "features/sets/level_figures.h"
#include "features/sets/level_picture.h"
#include "tasks/sets/set_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace sokoscope {

LevelCard::LevelCard(int place, SetDocument& document, LevelPicker& picker)
    : m_place(place), m_document(document), m_name(new QLabel), m_picture(new LevelPicture),
      m_figures(new LevelFigures) {
    setObjectName(QStringLiteral("level.%1").arg(place + 1));
    setMinimumWidth(290);
    setMaximumWidth(480);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 10);
    column->setSpacing(6);
    column->addLayout(makeHead());
    column->addLayout(makeSettings());
    column->addWidget(m_picture);
    column->addLayout(makeButtons(picker));
    column->addWidget(m_figures);
    column->addStretch(1);
    connect(m_picture, &LevelPicture::doubleClicked, this, [this] { emit editRequested(m_place); });
    connect(m_picture, &LevelPicture::dropped, this,
            [this, &picker](const QMimeData& data) { picker.takeDrop(data, m_place); });
}

QLayout* LevelCard::makeHead() {
    QFont bold = font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setTextFormat(Qt::PlainText);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_name, 1);
    const auto addButton = [&](const char* name, const char* iconName, const QString& text, auto run) {
        auto* button = named(new QToolButton, name, text, text);
        button->setIcon(icon(iconName));
        button->setAutoRaise(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, run);
        return button;
    };
    m_earlier = addButton("level.earlier", "move_left", tr("Move this level earlier"),
                          [this] { m_document.move(m_place, m_place - 1); });
    m_later = addButton("level.later", "move_right", tr("Move this level later"),
                        [this] { m_document.move(m_place, m_place + 1); });
    addButton("level.remove", "trash", tr("Remove this level"), [this] { m_document.remove(m_place); });
    return row;
}

QLayout* LevelCard::makeSettings() {
    m_kind = named(enumCombo(allLevelKinds.size(), LevelKind::Any), "level.kind", tr("Kind"),
                   tr("The kind of level, which decides how it is timed and checked"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target =
        named(new QSpinBox, "level.target", tr("Target"), tr("The mean time that this level should take"));
    m_target->setRange(0, maxTargetSeconds);
    m_target->setSingleStep(5);
    m_target->setSpecialValueText(tr("No target"));
    m_target->setPrefix(tr("Target ", "before a number of seconds"));
    m_target->setSuffix(tr(" s"));
    m_target->setKeyboardTracking(false);
    connect(m_kind, &QComboBox::activated, this,
            [this](int index) { m_document.setKind(m_place, allLevelKinds[index]); });
    connect(m_target, &QSpinBox::valueChanged, this,
            [this](int seconds) { m_document.setTarget(m_place, seconds); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_kind, 1);
    row->addWidget(m_target);
    return row;
}

QLayout* LevelCard::makeButtons(LevelPicker& picker) {
    auto* edit = named(new QPushButton(icon("edit"), tr("Edit")), "level.edit", tr("Edit"),
                       tr("Open this level in the map editor. The edits go into the set."));
    auto* replace = named(new QPushButton(tr("Replace")), "level.replace", tr("Replace"),
                          tr("Put another map in this level's place"));
    replace->setMenu(picker.makeMenu(replace, m_place));
    connect(edit, &QPushButton::clicked, this, [this] { emit editRequested(m_place); });
    auto* row = new QHBoxLayout;
    row->addWidget(edit, 1);
    row->addWidget(replace, 1);
    return row;
}

void LevelCard::showLevel(const LevelSurvey& survey, const ContestRules& rules) {
    const Level& level = m_document.level(m_place);
    m_fullName = levelName(level, m_place);
    showName();
    m_earlier->setEnabled(m_place > 0);
    m_later->setEnabled(m_place + 1 < m_document.levelCount());
    m_kind->setCurrentIndex(static_cast<int>(level.kind));
    // Setting the same value would wipe out what the user is typing.
    if (const QSignalBlocker quiet(m_target); m_target->value() != level.targetSeconds)
        m_target->setValue(level.targetSeconds);

    const QList<LevelFinding> findings = findingsOf(level, survey, rules);
    Bitboard faults;
    for (const LevelFinding& finding : findings)
        if (finding.severity != Severity::Note)
            faults |= finding.cells;
    m_picture->setBoard(playedGrid(level), rules.startZone, faults);
    m_figures->showSurvey(level, survey, findings);
}

void LevelCard::showName() {
    m_name->setText(m_name->fontMetrics().elidedText(m_fullName, Qt::ElideRight, m_name->width()));
    m_name->setToolTip(plainToolTip(m_fullName));
}

void LevelCard::resizeEvent(QResizeEvent* /*event*/) {
    showName();
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().line);
    painter.setBrush(Theme::current().base);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace sokoscope
