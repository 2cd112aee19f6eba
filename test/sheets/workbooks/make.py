"""Writes the workbooks in this folder. See README.md."""
import datetime
import subprocess
import xlsxwriter

with xlsxwriter.Workbook('xlsxwriter.xlsx', {'date_1904': True}) as book:
    book.add_worksheet('Cover').write_column('A1', ['Autumn intake', 'office@hill.example'])
    chart_tab = book.add_chartsheet('Chart')

    students = book.add_worksheet('Students')
    students.write_row('A1', ['Roll', 'Name', 'Email', 'Status'])
    students.write_row('A2', [1, 'Zoë Okafor', 'zoe@hill.example', 'Enrolled'])
    students.write_row('A3', [2, 'Omar Said', 'omar@hill.example', 'Withdrawn'])
    students.write_row('A4', [3, 'ليلى حداد', 'laila@hill.example', 'Enrolled'])
    students.autofilter('A1:D4')
    students.filter_column_list('D', ['Enrolled'])
    students.set_row(2, options={'hidden': True})

    chart = book.add_chart({'type': 'column'})
    chart.add_series({'values': '=Students!$A$2:$A$4'})
    chart_tab.set_chart(chart)

    formats = book.add_worksheet('Formats')
    for row, (value, code) in enumerate([
        (4422578001, '00000000000'),
        (9000000042, '"+91 "00000\\ 00000'),
        (919000000042, '0.00E+00'),
        (1250.5, '#,##0'),
        (datetime.date(2025, 3, 9), 'dd/mm/yyyy'),
        (datetime.datetime(2025, 3, 9, 14, 5), 'm/d/yy h:mm'),
        (datetime.time(9, 30), 'h:mm'),
        (1.5, '[h]:mm'),
    ]):
        formats.write(row, 0, value, book.add_format({'num_format': code}))

    lookup = book.add_worksheet('Lookup')
    lookup.write('A1', 'old@hill.example')
    lookup.hide()

subprocess.run(['soffice', '--headless', '--convert-to', 'ods', 'xlsxwriter.xlsx'], check=True)
subprocess.run(['mv', 'xlsxwriter.ods', 'libreoffice.ods'], check=True)
subprocess.run(['soffice', '--headless', '--convert-to', 'xlsx', 'libreoffice.ods'], check=True)
subprocess.run(['rm', 'libreoffice.ods'], check=True)
