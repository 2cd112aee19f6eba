import type { ReactElement } from 'react';
import { ChipField, DataTable, DeleteButton, List, SearchInput, SelectInput, TextInput } from 'react-admin';
import type { User } from './providers.ts';

const filters = [
  <SearchInput source="search" alwaysOn />,
  <SelectInput source="status" choices={['pending', 'approved', 'rejected']} />,
  <TextInput source="department" />,
];

export const StudentList = (): ReactElement => (
  <List filters={filters}>
    <DataTable>
      <DataTable.Col label="Name" render={({ firstName, lastName }: User) => `${firstName} ${lastName}`} />
      <DataTable.Col source="email" />
      <DataTable.Col source="department" />
      <DataTable.Col source="year" />
      <DataTable.Col source="status" field={ChipField} />
      <DataTable.Col label="Actions">
        <DeleteButton />
      </DataTable.Col>
    </DataTable>
  </List>
);
