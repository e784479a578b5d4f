/**
 * Where models run: the choice of device and cluster, the setting up of a GPU, and the starting of
 * jobs there.
 */
package org.preceptor.app.workflow.models.compute;
