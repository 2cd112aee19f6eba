import { Resource, type ResourceDefinitions, type ResourceProps } from 'ra-core';
import type { ComponentType, ReactElement } from 'react';
import { Route, type RouteObject } from 'react-router';
import type { Role } from '../dataProvider/records.ts';
import { useTranslate } from '../i18n/index.ts';
import { pathIn } from '../paths.ts';
import type { Declaration } from '../resources/declaration.ts';
import { resourcesOf } from '../resources/index.ts';
import { deferred } from '../ui/deferred.tsx';
import { NotFound } from '../ui/NotFound.tsx';
import { Page } from '../ui/Page.tsx';
import { List } from '../views/list/List.tsx';

const Show = deferred(async () => (await import('../views/record/Show.tsx')).Show);
const Edit = deferred(async () => (await import('../views/record/Edit.tsx')).Edit);
const Create = deferred(async () => (await import('../views/record/Create.tsx')).Create);

function OwnPage({ label, Content }: { label: string; Content: ComponentType }): ReactElement {
  const translate = useTranslate();
  return (
    <Page title={translate.declared(label)}>
      <Content />
    </Page>
  );
}

function resourceProps(declaration: Declaration): ResourceProps {
  const { name, icon, label, nameOf, can, pages = {} } = declaration;

  const asPage = (Own: ComponentType | undefined): ReactElement | undefined =>
    Own && <OwnPage label={label} Content={Own} />;
  // Each route has the list in the same place, so React keeps it, with its selection and scroll, between them.
  function listUnder(View?: ComponentType<{ declaration: Declaration }>): ReactElement {
    const view = View && <View declaration={declaration} />;
    if (!pages.list) return <List declaration={declaration}>{view}</List>;
    return (
      <>
        {asPage(pages.list)}
        {view}
      </>
    );
  }
  const edit = can.edit ? (asPage(pages.edit) ?? listUnder(Edit)) : undefined;

  return {
    name,
    icon,
    options: { label },
    recordRepresentation: nameOf,
    show: asPage(pages.show) ?? listUnder(Show),
    edit,
    create: can.create ? (asPage(pages.create) ?? listUnder(Create)) : undefined,
    children: (
      <>
        {/* Not `list`, which react-admin wraps in a component of its own, and so would mount anew. */}
        <Route index element={listUnder()} />
        {pages.detail && <Route path=":id" element={<pages.detail declaration={declaration} />} />}
        {pages.detail && edit && <Route path=":id/edit" element={edit} />}
        {!pages.edit && <Route path=":id/:rest/*" element={<NotFound />} />}
        <Route path="*" element={<NotFound />} />
      </>
    ),
  };
}

export const resourceRoute = (declaration: Declaration): RouteObject => ({
  path: `${pathIn(declaration.role, declaration.name)}/*`,
  element: <Resource key={declaration.name} {...resourceProps(declaration)} />,
});

/** What `<Admin>` would register, made ahead so that the first screen is not drawn twice. */
export const definitionsFor = (role: Role): ResourceDefinitions =>
  Object.fromEntries(
    resourcesOf(role).map((declaration) => [
      declaration.name,
      { ...Resource.registerResource(resourceProps(declaration)), hasList: true },
    ]),
  );
