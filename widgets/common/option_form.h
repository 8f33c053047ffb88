#pragma once

#include "common/form_rows.h"

#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>

#include <functional>
#include <vector>

namespace sokoscope {

/// A scrolling form whose controls each show one field, and write to it.
class OptionForm : public QScrollArea {
public:
    /// Called after the user has changed a field.
    using Apply = std::function<void()>;

    OptionForm();

    FormRows& rows() { return *m_rows; }

    void addHeading(const QString& text);

    /// `beside` goes to the right of the control.
    void addRow(const char* name, const QString& text, const QString& tip, QWidget* control,
                QWidget* beside = nullptr);

    template <class Choice>
    QComboBox* addChoice(const char* name, const QString& text, const QString& tip, const QStringList& names,
                         Choice& field, const Apply& apply) {
        auto* box = new QComboBox;
        box->addItems(names);
        addRow(name, text, tip, box);
        bind(box, &QComboBox::setCurrentIndex, &QComboBox::currentIndexChanged, field, apply);
        return box;
    }

    QSpinBox* addNumber(const char* name, const QString& text, const QString& tip, int least, int most,
                        const QString& unit, auto& field, const Apply& apply) {
        auto* box = new QSpinBox;
        box->setRange(least, most);
        box->setSuffix(unit);
        box->setKeyboardTracking(false);
        addRow(name, text, tip, box);
        bind(box, &QSpinBox::setValue, &QSpinBox::valueChanged, field, apply);
        return box;
    }

    /// After the fields have changed by other means.
    void showFields();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class Field>
    void bind(auto* control, auto setter, auto signal, Field& field, const Apply& apply) {
        m_refreshers.emplace_back([control, setter, &field] {
            const QSignalBlocker quiet(control);
            (control->*setter)(static_cast<int>(field));
        });
        connect(control, signal, this, [&field, apply](int value) {
            field = static_cast<Field>(value);
            apply();
        });
    }

    FormRows* m_rows;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace sokoscope
