floodline_sources(ui SheetView.cpp StrengthInputs.cpp StrengthPanels.cpp)
