#include "canvas/painter_scope.h"
#include "common/controls.h"
#include "common/text_table.h"
#include "common/toned_label.h"
#include "features/track/car_runs.h"
#include "features/track/track_panels.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/cost_text.h"
#include "text/messages.h"
#include "text/track/track_text.h"

namespace sokoscope {

namespace {

/// A fit's timings as dots, seconds over cells, and its line through them.
class FitChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::FitChart)

public:
    FitChart() {
        setFixedSize(124, 92);
        setAccessibleName(tr("The fit"));
        setToolTip(
            tr("Each dot is the time from the middle of one leg to the middle of the next, over the cells "
               "between them. Hollow dots are left out of the fit."));
    }

    void setFit(const std::optional<RobotFit>& fit) {
        m_fit = fit;
        setVisible(fit.has_value());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!m_fit)
            return;
        const Theme& theme = Theme::current();
        const QRectF area = QRectF(rect()).adjusted(4, 4, -4, -4);
        const double cells = 1.1 * std::ranges::max(m_fit->samples, {}, &RobotFit::Sample::cells).cells;
        const double seconds = m_fit->legSeconds + m_fit->cellSeconds * cells;
        const auto pointOf = [&](double x, double y) {
            return QPointF(area.left() + area.width() * x / cells,
                           area.bottom() - area.height() * std::min(1.0, y / seconds));
        };
        QPainter painter(this);
        painter.fillRect(rect(), theme.base);
        painter.setRenderHint(QPainter::Antialiasing);
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        painter.setPen(theme.mutedText);
        painter.drawText(area, Qt::AlignLeft | Qt::AlignTop, secondsText(seconds));
        painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, tr("%1 cells").arg(cells, 0, 'f', 1));
        painter.drawLine(pointOf(0, m_fit->legSeconds), pointOf(cells, seconds));
        painter.setPen(roundPen(theme.accent, 1.2));
        for (const RobotFit::Sample& sample : m_fit->samples) {
            painter.setBrush(sample.isUsed ? QBrush(theme.accent) : QBrush());
            painter.drawEllipse(pointOf(sample.cells, sample.seconds), 2, 2);
        }
    }

private:
    std::optional<RobotFit> m_fit;
};

/// Each leg's planned and real seconds, and the robot that would have been planned right.
class LegsPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::LegsPanel)

public:
    LegsPanel(Shell& shell, const TrackActions& actions)
        : MapPanel(shell.documents()),
          m_table(new TextTable(tr("Legs"), {tr("Leg"), tr("To"), tr("Plan, s"), tr("Real, s"), tr("±")}, 1)),
          m_chart(new FitChart), m_fit(new TonedLabel) {
        m_fit->setObjectName("fit");
        m_fit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { showLeg(row); });
        QWidget* fit = controlRow({m_chart, m_fit});
        setUp(
            controlColumn({m_table, fit,
                           controlRow({nullptr, actionButton(actions.planForCar, tr("Plan for this car"))})},
                          m_table),
            "list",
            tr("For a car's run, each leg's planned and real seconds are listed here, and the robot is "
               "fitted to them."));
    }

private:
    void bind(MapSession& session, QObject* scope) override {
        connect(&session.part<CarRuns>(), &CarRuns::changed, scope, [this] { refresh(); });
    }

    static TableRow rowOf(const CarRun& run, int index) {
        constexpr double notable = 0.5;
        const RouteLeg& leg = run.route.legs[index];
        const std::optional<Departure>& departure = run.following.departure;
        const bool isFaulty =
            departure && departure->leg == index && departure->kind != DepartureKind::Unfinished;
        const double planned = leg.driveSeconds + leg.waitSeconds;
        const std::optional<double> real = run.secondsOfLeg(index);
        TableRow row{TableCell::ofNumber(index + 1),
                     {cellText(leg.leg.to) + (isFaulty ? ' ' + nameOf(departure->kind) : QString()),
                      isFaulty ? TextTone::Danger : TextTone::Plain},
                     TableCell::ofNumber(planned, 1)};
        if (!real)
            return row << TableCell::noNumber() << TableCell::noNumber();
        return row << TableCell::ofNumber(*real, 1)
                   << TableCell{signedText(*real - planned, 1),
                                *real - planned > notable ? TextTone::Warning : TextTone::Muted,
                                *real - planned};
    }

    bool showState(MapSession& session) override {
        constexpr int mostRows = 1000;
        const LoggedRun* logged = session.part<CarRuns>().chosenRun();
        if (!logged)
            return false;
        const CarRun& run = *logged->run;
        QList<TableRow> rows;
        for (int index = 0; index < std::min<std::ptrdiff_t>(mostRows, std::ssize(run.route.legs)); ++index)
            rows << rowOf(run, index);
        m_table->setRows(rows);
        m_chart->setFit(run.fit);
        m_fit->setTonedText(
            run.fit ? describe(*run.fit)
                    : tr("To fit the robot, the car must drive at least four legs of different lengths."),
            run.fit ? TextTone::Plain : TextTone::Muted);
        return true;
    }

    void showLeg(int row) {
        auto& runs = session()->part<CarRuns>();
        const LoggedRun* logged = runs.chosenRun();
        if (logged && row < std::ssize(logged->run->following.legs))
            if (const std::optional<double> begin = logged->run->following.legs[row].begin)
                runs.showSeconds(*begin);
    }

    TextTable* m_table;
    FitChart* m_chart;
    TonedLabel* m_fit;
};

} // namespace

QWidget* makeLegsPanel(Shell& shell, const TrackActions& actions) {
    return new LegsPanel(shell, actions);
}

} // namespace sokoscope
