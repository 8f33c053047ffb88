#pragma once

#include <QString>

#include <variant>

namespace sokoscope {

/// Why something could not be done, as a translated sentence that names the cause.
struct Failure {
    QString message;
};

/// A value or a Failure.
template <class T>
class [[nodiscard]] Expected {
public:
    Expected(T value) : m_state(std::move(value)) {}

    Expected(Failure failure) : m_state(std::move(failure)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T& operator*() { return std::get<T>(m_state); }

    const T& operator*() const { return std::get<T>(m_state); }

    T* operator->() { return &**this; }

    const T* operator->() const { return &**this; }

    const Failure& failure() const { return std::get<Failure>(m_state); }

    /// Empty if there is a value.
    QString error() const { return *this ? QString() : failure().message; }

private:
    std::variant<T, Failure> m_state;
};

} // namespace sokoscope
