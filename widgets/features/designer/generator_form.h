#pragma once

#include "analysis/generator/generator.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace sokoscope {

/// The generator's options as controls.
class GeneratorForm : public QWidget {
    Q_OBJECT

public:
    explicit GeneratorForm(QWidget* parent = nullptr);

    /// `drawing` is the current map, if there is one. If it is to be kept, counts below its own are raised.
    GeneratorOptions options(const Grid* drawing);

    bool keepsDrawing() const;

    void nextSeed();

private:
    QSpinBox* makeSpinBox(const QString& name, const QString& accessibleName, int least, int most, int value);
    QCheckBox* makeCheckBox(const QString& name, const QString& text, const QString& toolTip);
    void layOut();

    QSpinBox* m_boxes;
    QSpinBox* m_bombs;
    QSpinBox* m_seed;
    QSpinBox* m_fewestTurns;
    QSpinBox* m_mostTurns;
    QComboBox* m_style;
    QCheckBox* m_needBombs;
    QCheckBox* m_fair;
    QCheckBox* m_labelled;
    QCheckBox* m_keep;
};

} // namespace sokoscope
