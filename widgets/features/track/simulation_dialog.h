#pragma once

#include "analysis/track/simulated_car.h"
#include "common/form_rows.h"
#include "document/map_session.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace sokoscope {

/// Asks how a simulated car drives a plan, and what goes wrong. Accepting it starts the car.
class SimulationDialog : public QDialog {
    Q_OBJECT

public:
    /// It closes with the session.
    SimulationDialog(QWidget* parent, MapSession& session, const PlayedPath& plan);

private:
    QDoubleSpinBox* addFigure(const char* name, const QString& text, double value, double least, double most,
                              const QString& unit);
    QComboBox* addChoice(const char* name, const QString& text, const QStringList& choices);
    CarFault fault() const;
    void showFaultRows();
    void start();

    MapSession& m_session;
    PlayedPath m_plan;
    FormRows* m_rows;
    QComboBox* m_fault;
    QSpinBox* m_leg;
    QDoubleSpinBox* m_size;
    QDoubleSpinBox* m_rest;
    QDoubleSpinBox* m_noise;
    QDoubleSpinBox* m_cellSeconds;
    QDoubleSpinBox* m_legSeconds;
    QComboBox* m_protocol;
    QComboBox* m_speed;
};

} // namespace sokoscope
